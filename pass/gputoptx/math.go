package gputoptx

func mathExpansions() expansions { return expansions{} }

func mathRules() rules { return rules{} }
