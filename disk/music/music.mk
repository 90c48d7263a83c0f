# The music's folder, and the sources of tools/music that read it.

MUSIC := disk/music
SCORE_SOURCES := $(filter-out %/main.c,$(sort $(wildcard tools/music/*.c tools/text/*.c)))
