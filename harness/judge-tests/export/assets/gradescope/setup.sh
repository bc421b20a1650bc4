#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image. Antlion itself is already in the zip.
set -euo pipefail

root=${AUTOGRADER_ROOT:-/autograder}
node_home=${ANTLION_NODE_HOME:-/opt/antlion-node}
node_version=v20.20.2
node_downloads=${NODE_DOWNLOADS:-https://nodejs.org/dist}

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends ca-certificates curl gcc g++ libc6-dev python3
# The newest JDK on offer, so that a program that runs on the teacher's machine is not too new for this one.
jdk=$(apt-cache pkgnames openjdk- | grep -E '^openjdk-[0-9]+-jdk-headless$' | sort -V | tail -n 1 || true)
apt-get install -y --no-install-recommends "${jdk:-default-jdk-headless}"

# The image's own Node is too old, so this one is kept apart from it.
case $(uname -m) in
  x86_64) processor=x64 ;;
  aarch64) processor=arm64 ;;
  *)
    echo "No Node build is known for $(uname -m)." >&2
    exit 1
    ;;
esac
archive=node-$node_version-linux-$processor.tar.gz
downloads=$(mktemp -d)
trap 'rm -rf "$downloads"' EXIT
cd "$downloads"
for file in "$archive" SHASUMS256.txt; do
  curl --fail --silent --show-error --location --retry 3 --output "$file" "$node_downloads/$node_version/$file"
done
grep " $archive\$" SHASUMS256.txt | sha256sum --check
mkdir -p "$node_home"
tar --extract --gzip --no-same-owner --strip-components 1 --file "$archive" --directory "$node_home"
chmod -R a+rX "$node_home"

# A broken image should fail now, not at the first submission.
"$node_home/bin/node" "$root/source/antlion/dist/scripts/antlion.js" --version
