# `make dist`, and `make install [PREFIX=/usr/local] [DESTDIR=]`

VERSION := $(shell sed -n 's/.*define VERSION "\(.*\)"/\1/p' src/version.h)
ARCHIVE := build/lightwall-$(VERSION).tar.gz
RELEASED_IMAGES := $(foreach machine,$(MACHINES),$(IMAGES_$(machine)))
MANUAL := $(sort $(wildcard docs/*.md docs/images/*))

PREFIX ?= /usr/local

.PHONY: dist install uninstall
dist: $(ARCHIVE)
	@echo $<

$(ARCHIVE): tools/release/archive $(RELEASED_IMAGES) $(MANUAL) LICENSE
	$< $@ $(filter-out $<,$^)

install: all
	@tools/release/install $(call quoted,$(DESTDIR)) $(call quoted,$(PREFIX)) $(RELEASED_IMAGES)

uninstall:
	@tools/release/install --remove $(call quoted,$(DESTDIR)) $(call quoted,$(PREFIX))
