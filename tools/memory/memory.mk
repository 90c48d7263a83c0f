# Each machine's used and free memory: printed when it is linked, and part of `make bench`.
# The linker itself fails on an overflow.

MEMORY_REPORTS := $(patsubst cfg/%.cfg,build/%/memory.txt,$(wildcard $(MACHINES:%=cfg/%.cfg)))
all: $(MEMORY_REPORTS)

$(foreach machine,$(MACHINES),\
	$(eval build/$(machine)/memory.txt: $(or $(IMAGES_$(machine)),$(IMAGES))))

$(MEMORY_REPORTS): build/%/memory.txt: tools/memory/report.awk
	@awk -v machine=$* -f $< cfg/$*.cfg build/$*/lightwall.map >$@
	@sed 's/^$*_//; s/ bytes//' $@ | tr '\n' ' ' | sed -E \
		's/([a-z0-9_]+)_used ([0-9]+) [a-z0-9_]+ ([0-9]+)/\1 \2 (\3 free),/g; s/_reserved ([0-9]+)/ \1,/g; s/, $$//; s/^/$* memory: /'; echo

BENCHES += bench-memory
bench-memory: $(MEMORY_REPORTS)
	@cat $^
