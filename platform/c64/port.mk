MACHINES += c64
$(eval $(call compile_for,c64))
