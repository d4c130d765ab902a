#!/bin/sh
# Usage: scripts/package.sh
# Builds the program once for each tier of CPU, and leaves the packages in dist/.
set -eu
cd "$(dirname "$0")/.."
. scripts/cross.sh

# src/launcher/main.cpp chooses among them.
tiers="x86-64 x86-64-v2 x86-64-v3 x86-64-v4 x86-64-v4-vnni"
version=$(sed -n 's/^project(yomikiri VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
static="-static-libstdc++ -static-libgcc"

for tier in $tiers; do
  target=module
  [ "$tier" != x86-64 ] || target=all
  more=""
  [ "$tier" != x86-64-v4-vnni ] || more="-mavx512vnni -mavx512vbmi -mavx512vbmi2 -mavx512vpopcntdq"
  set -- -DYOMIKIRI_TIER="$tier" -DYOMIKIRI_ARCH="${tier%-vnni}" -DCMAKE_CXX_FLAGS="$more"
  build_for "linux-$tier" "$target" "$@" -DCMAKE_INSTALL_LIBDIR=lib \
    -DCMAKE_EXE_LINKER_FLAGS="-s $static" -DCMAKE_MODULE_LINKER_FLAGS="-s $static"
  build_for "windows-$tier" "$target" "$@" -DCMAKE_SYSTEM_NAME=Windows -DYOMIKIRI_HEADERS="$headers" \
    -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix \
    -DCMAKE_EXE_LINKER_FLAGS=-s -DCMAKE_MODULE_LINKER_FLAGS=-s
done

stage=build-release/stage
rm -rf "$stage"
umask 022

# The notices of the code that is compiled in.
notices() {
  for package in "$@"; do
    printf '\n== %s ==\n\n' "$package"
    cat "/usr/share/doc/$package/copyright"
  done
}

linux=yomikiri-$version-linux-x86-64
cmake --install build-release/linux-x86-64 --prefix "$stage/$linux" --component program >/dev/null
cp build-release/linux-*/yomikiri-*.so "$stage/$linux/lib/yomikiri"
chmod 644 "$stage/$linux"/lib/yomikiri/*
gzip -9n "$stage/$linux/share/man/man6/yomikiri.6"
notices libfmt-dev libcli11-dev nlohmann-json3-dev libutfcpp-dev >"$stage/$linux/share/doc/yomikiri/NOTICES.txt"
tar -C "$stage" --owner=0 --group=0 -czf "$stage/$linux.tar.gz" "$linux"

mkdir -p "$stage/deb/DEBIAN"
cp -r "$stage/$linux" "$stage/deb/usr"
cp LICENSE "$stage/deb/usr/share/doc/yomikiri/copyright"
cat >"$stage/deb/DEBIAN/control" <<END
Package: yomikiri
Version: $version
Architecture: amd64
Section: games
Priority: optional
Maintainer: The Yomikiri project
Installed-Size: $(du -sk "$stage/deb/usr" | cut -f1)
Depends: libc6 (>= $(getconf GNU_LIBC_VERSION | cut -d' ' -f2))
Description: shogi engine and toolkit
 A USI engine with a built-in network, a move counter (perft), a mate solver,
 a game reviewer, a record converter and a match runner, in one program.
END
dpkg-deb --root-owner-group --build "$stage/deb" "$stage/yomikiri_${version}_amd64.deb" >/dev/null

windows=yomikiri-$version-windows-x86-64
cp -r "$stage/$linux/share/doc/yomikiri" "$stage/$windows"
cp build-release/windows-x86-64/yomikiri.exe build-release/windows-*/yomikiri-*.dll "$stage/$windows"
notices mingw-w64-common >>"$stage/$windows/NOTICES.txt"
(cd "$stage" && zip -qr9 "$windows.zip" "$windows")

mkdir -p dist
mv "$stage"/*.tar.gz "$stage"/*.deb "$stage"/*.zip dist
ls -l dist
