package neural

// ReadAsInTraining lays the windows end to end, as PyTorch does.
func (m *Model) ReadAsInTraining() { m.margins = margins{} }
