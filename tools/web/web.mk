# `make web`: build/web, a static folder that plays the NES image and offers all the images.

# build/npm/page has what the page needs, and build/npm/test the tools of its tests too.
build/npm/page/installed: NPM_FLAGS := --omit=dev
build/npm/%/installed: tools/web/package.json tools/web/package-lock.json
	@mkdir -p $(@D)
	cp $^ $(@D)
	cd $(@D) && npm ci --ignore-scripts --no-audit --no-fund --no-update-notifier $(NPM_FLAGS)
	@touch $@

.PHONY: web
web: build/web/index.html
	@echo "Put build/web on any static host, or try it with: node tools/web/serve.js build/web"

build/web/index.html: tools/web/assemble.js tools/web/images.json $(wildcard tools/web/page/*) LICENSE \
		$(wildcard docs/images/*.png) build/npm/page/installed $(RELEASED_IMAGES)
	node $< $(@D) build/npm/page/node_modules/jsnes build/nes/lightwall.map $(RELEASED_IMAGES)
