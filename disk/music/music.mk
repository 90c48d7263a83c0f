# The music's text, and the sources of tools/music that read it.

MUSIC := $(sort $(wildcard disk/music/*.txt))
SCORE_SOURCES := $(filter-out %/main.c,$(sort $(wildcard tools/music/*.c)))
