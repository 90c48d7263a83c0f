# Each machine's used and free memory: printed when it is linked, and part of `make bench`.
# The linker itself fails on an overflow.

MEMORY_REPORTS := $(patsubst cfg/%.cfg,build/%/memory.txt,$(wildcard $(MACHINES:%=cfg/%.cfg)))
all: $(MEMORY_REPORTS)

$(foreach machine,$(MACHINES),\
	$(eval build/$(machine)/memory.txt: $(or $(IMAGES_$(machine)),$(IMAGES))))

$(MEMORY_REPORTS): build/%/memory.txt: tools/memory/report.awk
	@awk -v machine=$* -f $< cfg/$*.cfg build/$*/lightwall.labels build/$*/lightwall.map >$@
	@sed -E 's/^$*_//; s/.*_free (.*) bytes/(\1 free)/; s/(.*)_[a-z]+ (.*) bytes/, \1 \2/' $@ | xargs | \
		sed 's/^,/$* uses, in bytes:/; s/ ,/,/g'

BENCHES += bench-memory
bench-memory: $(MEMORY_REPORTS)
	@cat $^
