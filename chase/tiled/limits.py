"""Past these, a map is refused. They keep any file's cost to seconds and well under 1 GiB."""

MIB = 1024 * 1024

MAX_FILE_BYTES = 64 * MIB  # packed or unpacked
MAX_TILES_A_SIDE = 1024
MAX_PIXELS_A_SIDE = 32_768
MAX_GROUP_DEPTH = 32
MAX_IMAGE_SIDE = 16_384
MAX_ICON_SIDE = 512
MAX_IMAGE_PIXELS = 8192 * 4096
MAX_COORDINATE = 1e7

# The rest are totals for a map and all the files that it reads.
MAX_TOTAL_BYTES = 2 * MAX_FILE_BYTES
MAX_CELLS = MAX_FILE_BYTES // 4  # a cell is four bytes, unpacked
MAX_FILES = 10_000
MAX_LAYERS = 1024
MAX_OBJECTS = 100_000
MAX_TILES = 200_000
MAX_POINTS = 500_000
MAX_PROPERTIES = 1_000_000  # an inherited one counts for each heir, and a long one as several
MAX_TILE_KINDS = 300_000  # different tiles painted, for each layer and flip
MAX_SHOWN_PIXELS = 8192 * 6144  # in the images that are used
MAX_ENTRIES = 3_000_000  # XML or JSON values, cells aside; an element counts as several
