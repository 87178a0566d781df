package gputoptx

func barrierExpansions() expansions { return expansions{} }

func barrierRules() rules { return rules{} }
