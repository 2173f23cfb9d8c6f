# shellcheck shell=bash
# Finds the public network files that some tests read, for build-aux/dev and .ci/run.

# Unless ICN_SAMPLES_DIR is set, sets it to ../shared/samples from the top of the source tree, which
# is the argument. Without that folder it stays unset, and those tests are skipped.
find_samples() {
  if [[ -z ${ICN_SAMPLES_DIR-} && -d $1/../shared/samples ]]; then
    ICN_SAMPLES_DIR=$(readlink -f "$1/../shared/samples")
    export ICN_SAMPLES_DIR
  fi
}
