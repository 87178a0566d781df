package gputoptx

func matrixExpansions() expansions { return expansions{} }

func matrixRules() rules { return rules{} }
