# The PC Engine's storage on the host, with an array for its backup RAM.

TEST_SUITES += test-pce-storage

build/checked/tests/pce/storage: $(call checked_objects,tests/pce/storage.c platform/pce/storage.c tests/unit/main.c)
	$(CC) $(SANITISERS) -o $@ $^ -lcmocka

test-pce-storage: build/checked/tests/pce/storage
	@$< '$(or $(ONLY),*)' 2>&1
