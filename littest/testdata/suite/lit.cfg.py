# The configuration in littest_test.go, for LLVM's lit.
import lit.formats

config.name = "littest"
config.test_format = lit.formats.ShTest()
config.test_exec_root = lit_config.params["scratch"]
config.suffixes = [".mlir", ".ptx"]
config.excludes = ["Inputs"]
config.available_features = {"fast"}
config.substitutions = [("%{shout}", "upper | FileCheck %s"), ("upper", "tr a-z A-Z")]
