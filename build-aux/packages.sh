# shellcheck shell=bash
# Installs Debian packages, for build-aux/dev and .ci/run.

# Installs any of the named packages that are missing. If none is missing, it does nothing, and
# needs neither root nor the network. It writes to standard error only.
install_missing() {
  local package missing=() as_root=()

  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so these packages are assumed to be installed: $*" >&2
    return
  fi
  for package in "$@"; do
    if [[ $(dpkg-query --show --showformat=' ${db:Status-Status}' "$package" 2>/dev/null) != *' installed'* ]]; then
      missing+=("$package")
    fi
  done
  if ((${#missing[@]} == 0)); then
    return
  fi

  echo "Installing the missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "sudo is not installed. As root, run: apt-get update && apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update </dev/null >&2 &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}
