# build/lightwall-bot: a computer rider on the build machine.

RIDER_SOURCES = $(GAME_SOURCES) $(AI_SOURCES) $(filter %/layouts.c,$(GENERATED))
BOT_SOURCES = $(sort $(wildcard tools/bot/*.c)) $(RIDER_SOURCES) $(BRAIN_SOURCES)

IMAGES += build/lightwall-bot

build/lightwall-bot: $(call host_objects,$(BOT_SOURCES))
	$(CC) -o $@ $^

build/checked/lightwall-bot: $(call checked_objects,$(BOT_SOURCES))
	$(CC) $(SANITISERS) -o $@ $^
