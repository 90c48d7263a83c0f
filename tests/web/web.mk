# `make test-web [ONLY=words]`. It is not one of TEST_SUITES, since `make test` needs no Node or Chromium.

WEB_TOOLS := build/npm/test/node_modules/.bin

.PHONY: test-web
test-web: build/web/index.html build/npm/test/installed
	@$(WEB_TOOLS)/biome ci --colors=off --error-on-warnings
	@$(WEB_TOOLS)/tsc --noEmit --allowJs --checkJs --strict --target es2022 --module es2022 \
		tools/web/page/main.js tools/web/page/jsnes.d.ts
	@node tests/web/run.js $(RELEASED_IMAGES)
