TEST_SUITES += test-bot

.PHONY: test-bot
test-bot: build/checked/lightwall-bot build/ladder
	@tests/bot/run $^
