# Each image's used and free memory: printed when it is linked, and part of `make bench`.

MEMORY_REPORTS := $(LINKS:%=build/%/memory.txt)
all: $(MEMORY_REPORTS)

$(MEMORY_REPORTS): build/%/memory.txt: build/%/lightwall.map tools/memory/report.awk
	@awk -v machine=$* -f tools/memory/report.awk $(addprefix build/$*/lightwall.,cfg labels map) >$@
	@sed -E 's/^$(subst -,_,$*)_//; s/.*_free (.*) bytes/(\1 free)/; s/(.*)_[a-z]+ (.*) bytes/, \1 \2/' $@ | xargs | \
		sed 's/^,/$* uses, in bytes:/; s/ ,/,/g'

BENCHES += bench-memory
bench-memory: $(MEMORY_REPORTS)
	@cat $^
