# Sourced by the other scripts: installs what they need, once, and puts .venv on the PATH.
# shellcheck shell=bash

CHECKOUT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
VENV=$CHECKOUT/.venv

has() { command -v "$1" >/dev/null; }

# Whether a need is met, by its name in the table of `packages_for`.
is_met() {
  case $1 in
    venv) "$PYTHON" -c 'import ensurepip' 2>/dev/null ;;
    pango)
      if has brew; then brew list pango >/dev/null 2>&1; return; fi
      "$PYTHON" -c 'from ctypes import CDLL
CDLL("libpangoft2-1.0.so.0"), CDLL("libharfbuzz-subset.so.0")' 2>/dev/null ;;
    fonts)
      [ "$(uname)" = Darwin ] && return
      for font in "DejaVu Sans" "Noto Sans Devanagari" "Noto Sans CJK JP" "Noto Color Emoji"; do
        [ -n "$(fc-list "$font" 2>/dev/null)" ] || return
      done ;;
    chromium)
      if has apt-get && has chromium; then has chromium-headless-shell; return; fi
      has chromium || has chromium-browser || has google-chrome ;;
    webkit) has WebKitWebDriver && has Xvfb ;;
    firefox) has firefox-esr || has firefox ;;
    poppler) has pdftotext ;;
    postgresql) has initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null ;;
    *) has "$1" ;;
  esac
}

packages_for() {
  case $1:$2 in
    apt-get:venv) echo python3-venv ;;
    apt-get:pango) echo libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 ;;
    apt-get:fonts) echo fontconfig fonts-dejavu-core fonts-noto-{core,cjk,color-emoji} ;;
    dnf:fonts) echo dejavu-sans-fonts google-noto-{sans-devanagari,sans-cjk,color-emoji}-fonts ;;
    pacman:fonts) echo ttf-dejavu noto-fonts noto-fonts-cjk noto-fonts-emoji ;;
    apt-get:poppler | dnf:poppler) echo poppler-utils ;;
    apt-get:chromium) echo chromium chromium-headless-shell ;;
    apt-get:webkit) echo webkit2gtk-driver xvfb ;;
    apt-get:firefox) echo firefox-esr ;;
    dnf:postgresql) echo postgresql-server ;;
    brew:npm) echo node ;;
    apt-get:ps) echo procps ;;
    *) echo "$2" ;;
  esac
}

# As root with apt, installs what is missing. Otherwise offers to, or prints the line that would.
system_packages() {
  local need manager missing=() line answer
  for need in "$@"; do is_met "$need" || missing+=("$need"); done
  [ ${#missing[@]} = 0 ] && return

  for manager in apt-get dnf pacman brew none; do has $manager && break; done
  case $manager in
    apt-get) line="sudo apt-get update && sudo apt-get install -y --no-install-recommends" ;;
    dnf) line="sudo dnf install -y" ;;
    pacman) line="sudo pacman -S --needed" ;;
    brew) line="brew install" ;;
    none) echo "Please install: ${missing[*]}." >&2; return 1 ;;
  esac
  for need in "${missing[@]}"; do line+=" $(packages_for $manager "$need")"; done

  if [ "$(id -u)" = 0 ] && [ $manager = apt-get ]; then
    echo "Installing: ${missing[*]}." >&2
    DEBIAN_FRONTEND=noninteractive bash -c "${line//sudo /}" </dev/null >&2
    return
  fi
  printf 'Missing: %s. This installs them:\n\n  %s\n\n' "${missing[*]}" "$line" >&2
  [ -t 0 ] && read -rp "Run it now? [y/N] " answer && [[ $answer = [yY]* ]] && bash -c "$line"
}

# Installs the checkout with the given extras. With nothing new to install it needs no network.
python_packages() {
  local extras=${1:-} wanted
  wanted="$CHECKOUT $(cat "$CHECKOUT"/{pyproject.toml,constraints.txt} | cksum)"
  if ! "$VENV/bin/python" -c 'import pip' 2>/dev/null; then
    system_packages venv
    "$PYTHON" -m venv --clear "$VENV"
  fi
  if [[ $(grep -sF "$wanted" "$VENV/installed") != *"["*"$extras"*"]"* ]]; then
    echo "Installing Python packages into .venv." >&2
    "$VENV/bin/python" -m pip install --quiet --disable-pip-version-check \
      --constraint "$CHECKOUT/constraints.txt" --editable "$CHECKOUT${extras:+[$extras]}"
    echo "$wanted [$extras]" >>"$VENV/installed"
  fi
  export PATH=$VENV/bin:$PATH
}

node_packages() {
  if ! cmp -s "$CHECKOUT/package.json" "$CHECKOUT/node_modules/.installed"; then
    (cd "$CHECKOUT" && npm install --no-audit --no-fund && cp package.json node_modules/.installed)
  fi
}

# Debian has neither geckodriver nor actionlint. The tests that need one are skipped without it.
program_if_available() {
  export PATH=$PATH:$VENV/$1/bin
  has "$1" || ! has micromamba ||
    micromamba create --yes --quiet --prefix "$VENV/$1" --channel conda-forge "$1" ||
    echo "Going on without $1." >&2
}

for PYTHON in python3 python3.{14,13,12,11} none; do
  "$PYTHON" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
done
if [ "$PYTHON" = none ]; then
  echo "The scorekeeper needs Python 3.11 or newer: https://www.python.org/downloads/" >&2
  exit 1
fi
