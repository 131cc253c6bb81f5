"""Times ONNX Runtime on one core, on an encoder of the shipped shape, to set beside BenchmarkEncode in Go."""

import tempfile
import time
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import quantize_dynamic
from transformers import AutoModel

from reader import WINDOW
from train import ENCODER, LAYERS

RUNS = 20


class ByName(torch.nn.Module):
    """The exporter passes arguments by position, which BertModel does not take."""

    def __init__(self) -> None:
        super().__init__()
        self.bert = AutoModel.from_pretrained(ENCODER, num_hidden_layers=LAYERS, add_pooling_layer=False)

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        vectors: torch.Tensor = self.bert(input_ids=ids).last_hidden_state
        return vectors


def subwords_a_second(file: Path) -> float:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(file, options)
    ids = {"input_ids": np.arange(WINDOW + 2, dtype=np.int64)[None]}
    session.run(None, ids)
    start = time.process_time()
    for _ in range(RUNS):
        session.run(None, ids)
    return RUNS * (WINDOW + 2) / (time.process_time() - start)


def main() -> None:
    bert = ByName().eval()
    with tempfile.TemporaryDirectory() as folder:
        floats, integers = Path(folder, "float32.onnx"), Path(folder, "int8.onnx")
        torch.onnx.export(bert, (torch.arange(WINDOW + 2)[None],), floats, input_names=["input_ids"], dynamo=False)
        quantize_dynamic(floats, integers)
        for file in floats, integers:
            print(f"{file.stem}: {subwords_a_second(file):.0f} subwords a CPU second")


if __name__ == "__main__":
    main()
