import Foundation
import Synchronization
import ToteGTKSupport

/// An instance of one of libtote's classes.
typealias Object = UnsafeMutableRawPointer

/// A final GObject class whose properties are plain slots. An instance's ``Tenant`` does the work.
struct ObjectClass: Sendable {
    struct Signal: Sendable {
        let name: String
        var parameters: @Sendable () -> [GType] = { [] }
        /// If so, the first handler that returns true is the last to run.
        var isAnswered = false
    }

    private static let ofType = Mutex<[GType: ObjectClass]>([:])
    private static let slots = Attachment<PropertySlots>("tote-properties")

    let name: String
    let properties: [Property]
    var signals: [Signal] = []
    /// What an instance does for its widget. Nil for a class that only holds values.
    var tenant: (any Tenant.Type)?

    func register() -> GType {
        bindCatalogues()
        let type = registerType(name, parent: .object, class: GObjectClass.self, instance: GObject.self) { type, _ in
            if let type { ObjectClass.initialize(cast(type)) }
        }
        Self.ofType.withLock { $0[type] = self }
        return type
    }

    /// Sets a property that only Tote can write.
    static func publish(_ name: String, of object: Object, as argument: Argument) {
        var value = argument.makeValue()
        defer { g_value_unset(&value) }
        slots(of: cast(object)).store(&value, as: name)
        g_object_notify(cast(object), name)
    }

    private static func of(_ objectClass: UnsafeMutablePointer<GObjectClass>) -> ObjectClass? {
        // An app may derive a class of its own.
        let lineage = sequence(first: objectClass.pointee.g_type_class.g_type) {
            $0 == .object ? nil : g_type_parent($0)
        }
        return ofType.withLock { known in lineage.lazy.compactMap { known[$0] }.first }
    }

    private static func slots(of object: UnsafeMutablePointer<GObject>) -> PropertySlots {
        if let known = slots[object] { return known }
        let made = PropertySlots()
        slots[object] = made
        return made
    }

    private static func initialize(_ objectClass: UnsafeMutablePointer<GObjectClass>) {
        objectClass.pointee.set_property = { object, _, value, specification in
            guard let object, let value, let name = specification?.pointee.name else { return }
            let slots = ObjectClass.slots(of: object)
            slots.store(value, as: String(cString: name))
            if slots.isConstructed { Tenancy.propertyDidChange(of: raw(object)) }
        }
        objectClass.pointee.get_property = { object, _, value, specification in
            guard let object, let value, let specification else { return }
            ObjectClass.slots(of: object).load(specification, into: value)
        }
        objectClass.pointee.constructed = { object in
            guard let object else { return }
            let base: UnsafeMutablePointer<GObjectClass> = cast(g_type_class_peek(.object))
            base.pointee.constructed(object)
            ObjectClass.slots(of: object).isConstructed = true
            guard let tenant = ObjectClass.of(cast(object.pointee.g_type_instance.g_class))?.tenant else { return }
            Tenancy.begin(for: raw(object), as: tenant)
        }
        guard let definition = of(objectClass) else { return }
        for (index, property) in definition.properties.enumerated() {
            g_object_class_install_property(objectClass, guint(index + 1), property.makeSpecification())
        }
        for signal in definition.signals { install(signal, in: objectClass.pointee.g_type_class.g_type) }
    }

    private static func install(_ signal: Signal, in type: GType) {
        var parameters = signal.parameters()
        let accumulator: GSignalAccumulator? =
            signal.isAnswered ? { g_signal_accumulator_true_handled($0, $1, $2, $3) } : nil
        let result = g_type_from_name(signal.isAnswered ? "gboolean" : "void")
        g_signal_newv(
            signal.name, type, TOTE_RUN_LAST, nil, accumulator, nil, nil, result, guint(parameters.count),
            &parameters)
    }
}

extension GType {
    static var object: GType { g_object_get_type() }
    static var unsigned: GType { g_type_from_name("guint") }
    static var double: GType { g_type_from_name("gdouble") }
}
