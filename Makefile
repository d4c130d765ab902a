# The short way in. CMakePresets.json has the other builds.
JOBS ?= $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
# The one that Debian's packages are for, where there is one.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

# Yagura against yagura, just as the attack begins.
MIDDLE_GAME = ln1g3nl/1r3sk2/p1ppbgspp/1p2ppp2/7P1/2PPP1PS1/PPSG1P2P/2GB3R1/LNK4NL b - 31

.PHONY: all run install package mpi cuda npm web serve wheel test library-test python-test npm-test web-test platform-test lint sanitize fuzz clean

all:
	scripts/setup.sh build
	cmake --preset release --log-level=WARNING
	cmake --build build --target yomikiri --parallel $(JOBS)

run: all
	build/yomikiri perft 7
	build/yomikiri search --time 3 --sfen "$(MIDDLE_GAME)"

install: all
	cmake --build build --target yomikiri_library --parallel $(JOBS)
	cmake --install build --prefix "$(PREFIX)"

package:
	scripts/setup.sh package
	scripts/package.sh

# dist/npm: the engine in WebAssembly, as a package.
npm:
	scripts/setup.sh wasm
	scripts/build-wasm.sh $(JOBS)

# dist/web: the browser app, as static files.
web: npm
	npx vite build web

serve: web
	npx vite preview web

wheel:
	scripts/setup.sh python
	rm -f dist/*.whl
	CMAKE_BUILD_PARALLEL_LEVEL=$(JOBS) $(PYTHON) -m pip wheel --quiet --no-build-isolation --no-deps --no-index -w dist .

mpi:
	scripts/setup.sh mpi
	cmake --preset release --log-level=WARNING -DYOMIKIRI_MPI=ON
	cmake --build build --target yomikiri yomikiri-mpi --parallel $(JOBS)

cuda:
	scripts/setup.sh build
	cmake --preset release --log-level=WARNING -DYOMIKIRI_CUDA=ON $(CMAKE_FLAGS)
	cmake --build build --target yomikiri yomikiri-cuda --parallel $(JOBS)

test:
	scripts/setup.sh test
	cmake --preset release --log-level=WARNING -DYOMIKIRI_TESTS=ON $(CMAKE_FLAGS)
	cmake --build build --parallel $(JOBS)
	ctest --test-dir build --parallel $(JOBS) --output-on-failure

library-test: all
	cmake --build build --target yomikiri_library --parallel $(JOBS)
	scripts/check-library.sh build

npm-test: all npm
	scripts/setup.sh web
	. scripts/emscripten.sh && cmake --build build-wasm --target simd_check
	node --test tests/wasm/*.test.js

# The second build, from a git URL, comes out of the cache.
python-test: export CMAKE_CXX_COMPILER_LAUNCHER = ccache
python-test:
	$(MAKE) wheel
	scripts/check-python.sh $(PYTHON)

platform-test: all package
	scripts/setup.sh platforms
	scripts/check-platforms.sh

# The app and the pages in Chromium, and our records as the library tsshogi reads them.
web-test: all web
	scripts/setup.sh web
	node --test tests/web/*.test.js

sanitize:
	scripts/setup.sh test
	cmake --preset asan --log-level=WARNING
	cmake --build build-asan --parallel $(JOBS)
	ctest --test-dir build-asan --parallel $(JOBS) --output-on-failure

fuzz:
	scripts/setup.sh fuzz
	scripts/fuzz.sh

lint:
	scripts/setup.sh lint
	scripts/lint.sh $(JOBS)

clean:
	rm -rf build build-* dist
