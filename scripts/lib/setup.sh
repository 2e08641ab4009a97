# shellcheck shell=bash
# Source this to install whatever is missing and to get the tools on the PATH.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
source "$ROOT/scripts/lib/tools.sh"
source "$ROOT/scripts/lib/sources.sh"

install_compilers
install_node_packages
install_sources
