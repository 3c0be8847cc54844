"""Writes H.264 and AAC into an MP4, a frame at a time. The only importer of PyAV."""

from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from PIL import Image

from chase.audio.samples import RATE, Stereo

# Thin bright lines on dark gradients show loss early, so the quality is above x264's usual 23.
X264 = {"crf": "18", "preset": "veryfast"}
BT709, LIMITED_RANGE = 1, 1  # FFmpeg's numbers. Players guess the colours of an untagged file.


class Mp4Writer:
    def __init__(self, path: Path, size: tuple[int, int], fps: float) -> None:
        # With the index at its start, a browser plays it while it downloads.
        self._file = av.open(str(path), "w", "mp4", options={"movflags": "+faststart"})
        self._video = self._file.add_stream("libx264", Fraction(fps).limit_denominator(1001), X264)
        codec = self._video.codec_context
        (codec.width, codec.height), codec.pix_fmt = size, "yuv420p"
        codec.colorspace = codec.color_primaries = codec.color_trc = BT709
        codec.color_range = LIMITED_RANGE
        self._audio = self._file.add_stream("aac", RATE, layout="stereo", bit_rate=160_000)
        self._pictures = self._samples = 0

    def add_picture(self, picture: Image.Image) -> None:
        frame = av.VideoFrame.from_ndarray(np.asarray(picture), "rgb24")
        frame = frame.reformat(format="yuv420p", dst_colorspace="ITU709")
        frame.pts, self._pictures = self._pictures, self._pictures + 1
        self._file.mux(self._video.encode(frame))

    def add_sound(self, sound: Stereo) -> None:
        if len(sound):
            frame = av.AudioFrame.from_ndarray(sound.view(np.float32)[None], "flt", "stereo")
            frame.sample_rate, frame.pts = RATE, self._samples
            self._samples += len(sound)
            self._file.mux(self._audio.encode(frame))

    def finish(self) -> None:
        for stream in (self._video, self._audio):
            self._file.mux(stream.encode(None))

    def close(self) -> None:
        self._file.close()
