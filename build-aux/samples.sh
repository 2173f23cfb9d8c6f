# shellcheck shell=bash
# Finds the public network files that some tests read, for build-aux/dev and .ci/run.

# The argument is the top of the source tree. If ICN_SAMPLES_DIR is unset, this sets it to
# ../shared/samples from there. If that folder is missing, the tests that need it are skipped.
find_samples() {
  if [[ -z ${ICN_SAMPLES_DIR-} && -d $1/../shared/samples ]]; then
    ICN_SAMPLES_DIR=$(readlink -f "$1/../shared/samples")
    export ICN_SAMPLES_DIR
  fi
}
