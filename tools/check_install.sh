#!/bin/sh
# Install the committed toolbox in both ways that the README gives, as a new user would: not
# as root, in a path with spaces, and with the installed copy read-only.
set -eu
cd "$(dirname "$0")/.."

home="$(mktemp -d)/a user"
trap 'chmod -R u+w "$home"; rm -rf "$(dirname "$home")"' EXIT
mkdir -p "$home/my work"
git -c safe.directory='*' clone --quiet "file://$PWD" "$home/cryptobench"
git -c safe.directory='*' clone --quiet "file://$PWD" "$home/extended"

# follow_pages CLONE PAGE...: do in CLONE what the pages tell a reader to do. A block with file=NAME after
# its language is saved under that name, and diff blocks are applied. The matlab blocks become the script
# CLONE_examples.m. A block that several pages show, such as the main job, runs only once.
follow_pages() (
    cd "$home/$1"
    clone=$1
    shift
    awk -v script="../${clone}_examples.m" -v changes="../$clone.diff" '
        /^```./ {
            block = ""
            target = $2 ~ /^file=/ ? substr($2, 6) : $1 == "```matlab" ? script : $1 == "```diff" ? changes : ""
            next
        }
        /^```$/ {
            if (target != "" && !seen[target, block]++) printf "%s", block >target
            target = ""
            next
        }
        { block = block $0 "\n" }' "$@"
    [ ! -f "../$clone.diff" ] || git apply "../$clone.diff"
)
follow_pages cryptobench README.md docs/*.md
follow_pages extended docs/how-to/*.md

as_user=
if [ "$(id -u)" = 0 ]; then
    chmod a+x "$(dirname "$home")"
    chown -R nobody "$home"
    as_user='setpriv --reuid=nobody --regid=nogroup --clear-groups'
fi
in_folder() {
    (cd "$home/$1" && shift && $as_user env -i PATH="$PATH" HOME="$home" "$@")
}
in_octave() {
    in_folder "$1" octave-cli --quiet --no-history --eval "$2" >"$home/log" 2>&1 ||
        { tail -n 30 "$home/log"; exit 1; }
}
refuse_shadow_warning() {
    if grep 'shadows a' "$home/log"; then
        echo 'Octave must not warn about a shadowed function here.'
        exit 1
    fi
}

echo 'A clone: the examples in the README and docs, and the templates'
in_octave cryptobench 'addpath(pwd); source ../cryptobench_examples.m'
in_octave . 'run cryptobench/experiments/my_cipher.m; run cryptobench/experiments/my_study.m'
in_octave . 'run cryptobench/experiments/my_image_cipher.m'
refuse_shadow_warning
test -s "$home/cryptobench/results/my_image_cipher/chapter.tex"
in_octave . 'run cryptobench/experiments/my_attack.m'
in_octave . 'run cryptobench/experiments/lightweight.m'
test -s "$home/cryptobench/results/lightweight/report.html"
grep -q 'Chaotic is broken' "$home/cryptobench/results/my_attack/report.html"
test -s "$home/cryptobench/results/paper2017/report.html"
test -s "$home/cryptobench/results/my_cipher/pairs.tex"
test -s "$home/cryptobench/results/my_study/claims.csv"

echo 'A second clone, extended as the how-to pages say'
in_octave extended 'addpath(pwd); source ../extended_examples.m'

echo 'The Octave package, with the clone deleted'
in_folder cryptobench sh tools/dist.sh "$home" >/dev/null
rm -rf "$home/cryptobench" "$home/extended" "$home/.cache"
in_octave . "pkg('install', '-local', glob('cryptobench-*.tar.gz'){1})"
refuse_shadow_warning
chmod -R a-w "$(dirname "$(find "$home" -name +cryptobench)")"
in_octave 'my work' "pkg load cryptobench
    assert(cryptobench.bigint.toDecimal(cryptobench.bigint.greatestCommonDivisor(1071, 462)), '21');
    cryptobench.reproduce('paper2017', 'Quick', true); cryptobench.build(); cryptobench.selftest()"
refuse_shadow_warning
test -s "$home/my work/results/paper2017/figure1.png"
grep 'native code *ok' "$home/log"
