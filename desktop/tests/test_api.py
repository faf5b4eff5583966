import pytest
from tools import api
from tools.interface import promises

RELEASE = """
import Foundation

/// A list.
@MainActor open class List : Tote.View, Hashable {
    public enum Style : Int {
        case plain
        case grouped
    }
    weak public var delegate: (any Tote.Delegate)?
    public internal(set) var rows: [Int]
    public let name: String
    override public init(frame: CGRect = .zero)
    @discardableResult
    open func move(from source: Int) -> Bool
}
public protocol Delegate {
    func didMove()
}
extension Delegate {
    public func didMove()
}
"""


def listing(interface):
    return {"Tote": set(promises(interface))}


def faults_after(old, new, added=None):
    assert old in RELEASE
    return api.faults(listing(RELEASE.replace(old, new)), listing(RELEASE), added or {})


def test_a_removal_fails():
    assert faults_after("public let name: String", "") == [
        "Released API of Tote is gone:\n  - List: public var name: String { get }"
    ]


def test_a_change_fails_and_shows_both_lines():
    assert faults_after("open func", "public func")[0] == (
        "Released API of Tote has changed:\n"
        "  - List: @discardableResult open func move(from: Int) -> Bool\n"
        "  + List: @discardableResult public func move(from: Int) -> Bool"
    )


def test_an_addition_fails_until_it_is_listed():
    addition, line = "public func clear()\npublic let name", "List: public func clear()"
    assert faults_after("public let name", addition) == [
        f"Tote has new API. Make it `package`, or list it with `make api`:\n  + {line}"
    ]
    assert faults_after("public let name", addition, added={"Tote": {line}}) == []


def test_a_listed_addition_that_is_gone_fails():
    assert faults_after("", "", added={"Tote": {"List: is Codable"}}) == [
        "api/added.txt lists API that Tote does not have. Run `make api`:\n  - List: is Codable"
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("open class", "public class"),
        ("@MainActor ", ""),
        ("Tote.View, ", ""),
        (", Hashable", ""),
        ("case plain\n        case grouped", "case grouped\n        case plain"),
        ("weak public var", "weak public private(set) var"),
        (" = .zero", ""),
        ("@discardableResult", ""),
        ("from source", "at source"),
        ("    func didMove()", ""),
        ("public func didMove()", ""),
        ("extension Delegate", "extension Delegate where Self : Tote.View"),
    ],
)
def test_whatever_could_break_a_program_fails(old, new):
    assert faults_after(old, new)[0].startswith("Released API of Tote ")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Tote.View", "ToteLayout.View"),
        ("from source", "from index"),
        ("public let name: String", "public var name: String { get }"),
        ("public internal(set) var rows: [Int]", "public var rows: [Int] { get }"),
        ("weak public var delegate: (any Tote.Delegate)?", "public var delegate: (any Delegate)? { get set }"),
        ("override public init", "public init"),
        ("public let name", "override public func prepare()\npublic let name"),
        ("Tote.View, Hashable {", "Tote.View {\n}\nextension List : Hashable {"),
    ],
)
def test_what_no_program_can_tell_apart_passes(old, new):
    assert faults_after(old, new) == []


@pytest.mark.parametrize(
    ("released", "current"),
    [
        (["A: final public class A"], ["A: open class A"]),
        (["A: public func run()"], ["A: open func run()"]),
        (["A: public init(frame: CGRect)"], ["A: public init(frame: CGRect = .zero)"]),
        (["A: is View", "A: open func run()"], ["A: is B", "B: is View", "B: open func run()"]),
    ],
)
def test_a_promise_may_grow_and_never_shrink(released, current):
    old, new = {"Tote": set(released)}, {"Tote": set(current)}
    assert list(api.broken_promises(new, old)) == []
    assert list(api.broken_promises(old, new)) != []


def test_an_initializer_may_not_move_to_a_superclass():
    current = {"Tote": {"A: is B", "B: public init()"}}
    assert list(api.broken_promises(current, {"Tote": {"A: public init()"}})) != []


@pytest.mark.parametrize(("imports", "count"), [("@_exported import ToteLayout", 0), ("import ToteLayout", 1)])
def test_a_type_may_move_to_a_module_that_is_reexported(tmp_path, monkeypatch, imports, count):
    point = "public struct Point {\n}"
    for module, code in {"Tote": imports, "ToteLayout": ""}.items():
        (tmp_path / "Sources" / module).mkdir(parents=True)
        (tmp_path / "Sources" / module / "Exports.swift").write_text(code)
    build = api.Build(tmp_path, tmp_path)
    monkeypatch.setattr(build, "interface", {"Tote": "", "ToteLayout": point}.get)
    assert len(api.faults({"Tote": build.lines("Tote")}, listing(point), {})) == count


def test_a_type_may_move_to_a_product_that_is_reexported():
    point, reexport = "Point: public struct Point", api.REEXPORTS + "ToteTransfer"
    current = {"Tote": {reexport}, "ToteTransfer": {point}}
    assert api.faults(current, {"Tote": {reexport, point}}, added={"ToteTransfer": {point}}) == []


def test_the_released_listing_is_as_the_tool_writes_it(tmp_path):
    released = api.read(api.RELEASED)
    api.write(released, tmp_path / "again.txt")
    assert (tmp_path / "again.txt").read_text() == api.RELEASED.read_text() and set(released) <= set(api.PRODUCTS)
