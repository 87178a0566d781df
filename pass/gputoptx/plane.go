package gputoptx

func planeExpansions() expansions { return expansions{} }

func planeRules() rules { return rules{} }
