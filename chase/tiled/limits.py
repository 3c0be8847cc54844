"""Past these, a map is refused. They keep any file's cost to seconds and well under 1 GiB."""

MIB = 1024 * 1024

MAX_FILE_BYTES = 64 * MIB  # packed or unpacked
MAX_TILES_A_SIDE = 1024
MAX_PIXELS_A_SIDE = 32_768
MAX_GROUP_DEPTH = 32
MAX_IMAGE_SIDE = 16_384
MAX_IMAGE_PIXELS = 8192 * 4096
