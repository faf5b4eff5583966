import Foundation
import ToteGTK
import ToteGTKSupport

/// `ToteUndoStep`, which holds a `ReorderStep`.
enum UndoStepObject {
    static let type = ObjectClass(name: "ToteUndoStep", properties: []).register()
    private static let steps = Attachment<ReorderStep>("tote-step")

    static func make(for step: ReorderStep) -> Ref {
        let object = Ref(taking: Object.make(type))
        steps[object.pointer] = step
        return object
    }

    fileprivate static func run(
        _ object: Object?, in function: String = #function, _ action: @MainActor (ReorderStep) -> Bool
    )
        -> gboolean
    {
        guard let object = checked(object, is: type, as: "object", in: function) else { return 0 }
        var didChange = false
        onMainThread(with: object, in: function) { object in
            if let step = steps[object] { didChange = action(step) }
        }
        return flag(didChange)
    }
}

@_cdecl("tote_undo_step_get_type")
public func toteUndoStepGetType() -> UInt { UndoStepObject.type }

@_cdecl("tote_undo_step_undo")
public func toteUndoStepUndo(_ object: UnsafeMutableRawPointer?) -> Int32 {
    UndoStepObject.run(object) { $0.undo() }
}

@_cdecl("tote_undo_step_redo")
public func toteUndoStepRedo(_ object: UnsafeMutableRawPointer?) -> Int32 {
    UndoStepObject.run(object) { $0.redo() }
}
