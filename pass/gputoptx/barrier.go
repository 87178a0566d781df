package gputoptx

func barrierExpansions() expansions { return debugExpansions() }

func barrierRules() rules { return debugRules() }
