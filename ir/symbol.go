package ir

// Symbols finds ops by the names that they define. It reads each
// [SymbolTable] once, so make a new one after adding or removing symbols. The
// zero Symbols is ready to use.
type Symbols struct {
	tables map[*Operation]map[string]*Operation
}

// Lookup returns the op that a name means at from, or nil. It looks in each
// symbol table around from, the nearest first.
func (s *Symbols) Lookup(from *Operation, name SymbolRef) *Operation {
	for table := from.Enclosing(SymbolTable); table != nil; table = table.Enclosing(SymbolTable) {
		if found := s.in(table)[string(name)]; found != nil {
			return found
		}
	}
	return nil
}

// in returns the first definition of each name in a table.
func (s *Symbols) in(table *Operation) map[string]*Operation {
	if names, ok := s.tables[table]; ok {
		return names
	}
	names := map[string]*Operation{}
	for op := range table.Children() {
		if name := op.Symbol(); name != "" && names[name] == nil {
			names[name] = op
		}
	}
	if s.tables == nil {
		s.tables = map[*Operation]map[string]*Operation{}
	}
	s.tables[table] = names
	return names
}

// SymbolRefs returns the symbols that the attributes of op name.
func (op *Operation) SymbolRefs() []SymbolRef {
	var refs []SymbolRef
	for _, attr := range op.attrs {
		if referrer, ok := attr.Value.(SymbolReferrer); ok {
			refs = append(refs, referrer.SymbolRefs()...)
		}
	}
	return refs
}
