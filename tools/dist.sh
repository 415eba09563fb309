#!/bin/sh
# Write the Octave package dist/cryptobench-VERSION.tar.gz, or into the folder given.
set -eu
output=$(mkdir -p "${1:-dist}" && cd "${1:-dist}" && pwd)
cd "$(dirname "$0")/.."

version=$(sed -n 's/^% Version \([^ ]*\).*/\1/p' Contents.m)
name=cryptobench-$version
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# The C sources go under inst/, because a top-level src/ makes pkg demand a compiler.
mkdir -p "$stage/$name/inst"
cp -R +cryptobench Contents.m corpora resources src "$stage/$name/inst/"
cp LICENSE "$stage/$name/COPYING"
cat >"$stage/$name/DESCRIPTION" <<END
Name: cryptobench
Version: $version
Date: $(sed -n 's/^date-released: //p' CITATION.cff)
Author: The cryptobench authors
Maintainer: The cryptobench authors
Title: What does this cipher cost?
Description: Measures ciphers side by side, and replicates five published studies of their cost.
Categories: Cryptography
Depends: octave (>= 7.3.0)
License: MIT
END
tar -C "$stage" -czf "$output/$name.tar.gz" "$name"
echo "Wrote $output/$name.tar.gz"
