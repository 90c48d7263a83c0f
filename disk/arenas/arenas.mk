GENERATED += disk/arenas/layouts.c
