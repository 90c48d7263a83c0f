FIRMWARE_c64 := build/firmware/c64/906114-01.u17

build/c64-pla: $(call host_objects,tools/launch/machines/c64/pla.c)
	$(CC) $^ -o $@

$(FIRMWARE_c64): build/c64-pla
	@mkdir -p $(@D)
	$< >$@
