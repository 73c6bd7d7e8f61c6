#!/usr/bin/env bash
# Opens the HTML report in headless Chromium, and leaves screenshots in the build folder.
set -euo pipefail
source "$(dirname "$0")/common.sh"

build_program
install_packages chromium chromium-driver fonts-dejavu-core python3-pytest python3-selenium
STEPCHECK_BUILD=$(realpath "$build") exec /usr/bin/python3 -B -m pytest "$root/ci/acceptance/in_browser.py"
