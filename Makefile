# `make run` and `make test` install what they need on Debian. See docs/development.md for the rest.

PREFIX ?= /usr/local
PYTHON := /usr/bin/python3
TOOLS := .build/tools/bin
RELEASE := scripts/build-programs
DESKTOP_PACKAGES := run display compositors core-peers peers languages gettext
DESKTOPS ?= x11 weston mutter kwin sway
DESKTOP := PYTHONPATH=desktop $(PYTHON)

.PHONY: build gobject run test unit-test api-test api desktop-test fixtures lint docs adoption install uninstall \
	deb flatpak template interop recording bench soak test-desktops test-debian-13 test-current-gtk test-packages \
	test-clean-root soak-setup soak-walks soak-fuzz soak-drags soak-engine soak-sanitized clean

build:
	@scripts/install-packages build
	$(RELEASE) --product tote

gobject:
	@scripts/install-packages build gobject
	scripts/build-gobject

run: build
	@scripts/install-packages run
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then .build/release/tote tour; \
	else scripts/install-packages display && $(DESKTOP) -m tools.demo .build/demo; fi

test: lint unit-test api-test desktop-test

unit-test:
	@scripts/install-packages build run lint unit-test
	XDG_CACHE_HOME=$(CURDIR)/.build/test-cache swift test

api-test:
	@scripts/install-packages build lint
	swift build
	$(DESKTOP) -m tools.api $(API_ARGS)
	$(DESKTOP) -m tools.symbols
	$(DESKTOP) -m tools.examples

api: API_ARGS = --add $(ARGS)
api: api-test

fixtures: gobject
	@scripts/install-packages build
	$(RELEASE)

# The tests mostly wait, so three at a time suit two cores.
desktop-test: fixtures
	@scripts/install-packages $(DESKTOP_PACKAGES)
	$(PYTHON) -m pytest -n 3 -m "not slow" $(ARGS)

test-desktops: fixtures
	@scripts/install-packages $(DESKTOP_PACKAGES)
	@status=0; for desktop in $(DESKTOPS); do \
		TOTE_DESKTOP=$$desktop $(PYTHON) -m pytest -n 2 -m "not slow" $(ARGS) || status=1; \
	done; exit $$status

test-debian-13: fixtures
	@scripts/install-packages debootstrap
	scripts/in-debian-13 $(PYTHON) -m pytest -m core $(ARGS)

$(TOOLS)/ruff:
	@scripts/install-packages lint
	$(PYTHON) -m venv .build/tools
	$(TOOLS)/pip install --quiet "ruff==0.17.*" "mypy==2.5.*"

lint: $(TOOLS)/ruff
	@scripts/install-packages lint
	swift format lint --strict --parallel --recursive Package.swift Plugins Sources Tests Examples
	$(DESKTOP) -m tools.layers
	$(TOOLS)/ruff check desktop Examples
	$(TOOLS)/ruff format --check desktop Examples
	$(TOOLS)/mypy
	shellcheck scripts/* .ci/run data/completions/tote.bash packaging/flatpak/tote-*

docs:
	@scripts/install-packages build
	scripts/build-docs

template:
	@scripts/install-packages gettext
	$(DESKTOP) -m tools.template

adoption: fixtures test-packages
	@scripts/install-packages $(DESKTOP_PACKAGES)
	$(PYTHON) -m pytest -m slow desktop/tests/test_adoption.py $(ARGS)

test-packages: build gobject
	@scripts/install-packages $(DESKTOP_PACKAGES) deb lintian flatpak debootstrap
	$(PYTHON) -m pytest -m slow desktop/tests/test_debs.py desktop/tests/test_flatpak.py $(ARGS)

test-clean-root:
	@scripts/install-packages debootstrap
	scripts/test-clean-root

install: build gobject
	$(if $(wildcard po/*.po),@scripts/install-packages gettext)
	scripts/install "$(PREFIX)"

uninstall:
	scripts/install --remove "$(PREFIX)"

deb: build gobject
	@scripts/install-packages deb gettext
	scripts/build-deb

flatpak:
	@scripts/install-packages build flatpak debootstrap
	scripts/build-flatpak $(ARGS)

interop: fixtures
	@scripts/install-packages $(DESKTOP_PACKAGES) interop
	$(DESKTOP) -m tools.interop docs/interop.md $(ARGS)
	$(PYTHON) -m pytest -m slow desktop/tests/test_services.py

recording: build
	@scripts/install-packages run display compositors
	$(DESKTOP) -m tools.recording docs/images

bench: fixtures
	@scripts/install-packages run display languages bench
	$(DESKTOP) -m tools.bench $(ARGS)

# The parts share nothing but the release build, so `make -j2 soak` runs two at a time.
soak: soak-walks soak-fuzz soak-drags soak-engine soak-sanitized

soak-setup: fixtures
	@scripts/install-packages $(DESKTOP_PACKAGES) unit-test

soak-walks: soak-setup
	$(PYTHON) -m pytest -n 2 -m slow desktop/tests/test_gallery_walk.py desktop/tests/test_shelf_walk.py

soak-fuzz: soak-setup
	scripts/fuzz

soak-drags: soak-setup
	$(PYTHON) -m pytest -m slow desktop/tests/test_soak.py

soak-engine: soak-setup
	TOTE_SOAK_STEPS=1000000 swift test --filter EnduranceTests

soak-sanitized: soak-setup
	scripts/test-sanitized

test-current-gtk: gobject
	@scripts/install-packages $(DESKTOP_PACKAGES)
	scripts/test-current-gtk $(ARGS)

clean:
	rm -rf .build
