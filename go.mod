module github.com/kadi/kadi

go 1.26.0
