#!/usr/bin/env bash
# Installs Debian's Chromium for the browser tests, unless one is on the PATH.
set -euo pipefail

if ! command -v chromium > /dev/null; then
  if ! command -v apt-get > /dev/null; then
    echo "The browser tests need chromium on the PATH, and there is no apt-get to install it." >&2
    exit 2
  fi
  apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=60)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  "${apt[@]}" update
  # Without its recommended packages, Chromium has no font that it can count on.
  "${apt[@]}" install --yes --no-install-recommends chromium fonts-liberation > /dev/null
fi
chromium --version
