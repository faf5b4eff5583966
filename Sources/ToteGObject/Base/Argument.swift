import Foundation
import ToteGTKSupport

/// A value on its way into a signal or a property.
enum Argument {
    case index(Int)
    case number(Double)
    case boolean(Bool)
    case string(String?)
    case flags(UInt32, GType)
    case object(Object?, GType)
    case boxed(UnsafeRawPointer?, GType)

    /// The caller unsets it.
    func makeValue() -> GValue {
        var value = GValue()
        switch self {
        case .index(let index): g_value_set_uint(g_value_init(&value, .unsigned), guint(index))
        case .number(let number): g_value_set_double(g_value_init(&value, .double), number)
        case .boolean(let isOn): g_value_set_boolean(g_value_init(&value, Bool.valueType), flag(isOn))
        case .string(let text): g_value_set_string(g_value_init(&value, String.valueType), text)
        case .flags(let bits, let type): g_value_set_flags(g_value_init(&value, type), bits)
        case .object(let object, let type): g_value_set_object(g_value_init(&value, type), object)
        case .boxed(let box, let type): g_value_set_boxed(g_value_init(&value, type), box)
        }
        return value
    }
}

extension Object {
    var type: GType { load(as: UnsafePointer<GTypeClass>.self).pointee.g_type }

    /// Makes an object with construct properties. The caller owns it.
    static func make(_ type: GType, _ properties: KeyValuePairs<String, Argument> = [:]) -> Object {
        var values = properties.map { $0.value.makeValue() }
        defer { for index in values.indices { g_value_unset(&values[index]) } }
        return withCStrings(properties.map(\.key)) {
            raw(g_object_new_with_properties(type, guint(values.count), $0, values))
        }
    }

    func hasHandler(for signal: String) -> Bool {
        g_signal_has_handler_pending(self, g_signal_lookup(signal, type), 0, 0) != 0
    }

    /// Returns the handlers' answer, which is false for a signal that has none.
    @MainActor @discardableResult func emit(_ signal: String, _ arguments: Argument...) -> Bool {
        var values = ([.object(self, type)] + arguments).map { $0.makeValue() }
        defer { for index in values.indices { g_value_unset(&values[index]) } }
        var answer = Argument.boolean(false).makeValue()
        g_signal_emitv(values, g_signal_lookup(signal, type), 0, &answer)
        return g_value_get_boolean(&answer) != 0
    }
}
