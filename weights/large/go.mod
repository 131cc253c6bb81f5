module github.com/kadi/kadi/weights/large

go 1.26.0
