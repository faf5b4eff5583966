import json
import subprocess

import pytest
from tools.comments import comment_faults, topic_faults

SOURCE = """
/// A protocol.
public protocol Reader {
    /// Reads.
    ///
    /// - Parameter count: How many.
    /// - Throws: An error.
    func read(upTo count: Int) throws
}

/// A type.
public struct File: Reader {
    public func read(upTo count: Int) throws {}

    public var bare: Int { 0 }

    /// Moves.
    ///
    /// - Parameters:
    ///   - source: Where from.
    ///   - to: Only the label.
    public func move(from source: Int, to target: Int) {}

    /// Fails.
    public func fail() throws {}

    /// Is read.
    public var size: Int { get throws { 0 } }

    /// Keeps a closure.
    ///
    /// - Parameter body: It may throw.
    public func keep(_ body: @escaping () throws -> Void) -> () throws -> Void { body }
}

/// Another type.
public struct Pipe: Reader {
    /// Has a comment of its own.
    public func read(upTo count: Int) throws {}
}

extension String {
    /// An addition.
    public var isFile: Bool { false }
}
"""


@pytest.fixture(scope="module")
def graphs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("graphs")
    (folder / "sample.swift").write_text(SOURCE)
    emit = ["-emit-symbol-graph", "-emit-symbol-graph-dir", ".", "-emit-extension-block-symbols"]
    subprocess.run(["swiftc", "-emit-module", "-module-name", "Sample", *emit, "sample.swift"], cwd=folder, check=True)
    return [json.loads(file.read_text()) for file in folder.glob("*.symbols.json")]


def test_what_a_comment_leaves_out_is_reported_unless_the_comment_is_inherited(graphs):
    found = {fault.partition(": ")[2] for graph in graphs for fault in comment_faults(graph)}
    assert found == {
        "File.bare lacks a doc comment",
        "File.move(from:to:) lacks the parameter `target`",
        "File.fail() lacks `- Throws:`",
        "File.size lacks `- Throws:`",
        "Pipe.read(upTo:) lacks the parameter `count`, `- Throws:`",
    }


def test_a_top_level_symbol_or_an_extended_module_must_be_listed_under_topics(graphs, tmp_path):
    page = tmp_path / "Sample.md"
    page.write_text("# ``Sample``\n\n- ``Pipe``\n\n## Topics\n\n### Reading\n\n- ``Reader``\n- ``File``\n")
    assert topic_faults(graphs, page) == [f"{page}: Pipe is in no topic", f"{page}: Swift is in no topic"]
