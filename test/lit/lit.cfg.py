# Runs this suite under LLVM's lit, with gpu-opt, FileCheck, not and count on PATH:
#
#   lit test/lit --param scratch=DIR
import tempfile

import lit.formats

config.name = "gpu-opt"
config.test_format = lit.formats.ShTest()
config.test_exec_root = lit_config.params.get("scratch") or tempfile.mkdtemp()
config.suffixes = [".mlir", ".ptx"]
config.excludes = ["Inputs"]
