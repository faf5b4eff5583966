import Foundation

/// Up to four numbers on their way to a target. A new target keeps value and speed, so nothing jumps.
package struct Motion: Sendable {
    package typealias Vector = SIMD4<Double>

    package static let duration: TimeInterval = 0.42
    /// In radians a second.
    private static let frequency = 2 * Double.pi / 0.29
    /// Just below 1, so that the value overshoots very slightly.
    private static let damping = 0.84

    package private(set) var target: Vector
    /// The distance from the target, and the speed, at the start.
    private var offset = Vector.zero
    private var velocity = Vector.zero
    private var start = -Double.infinity

    package init(_ value: Vector) { target = value }

    package func isMoving(at time: TimeInterval) -> Bool { time - start < Self.duration }

    package func value(at time: TimeInterval) -> Vector { target + state(at: time).offset }

    @MainActor package mutating func move(to goal: Vector, clock: any HostClock) {
        guard goal != target else { return }
        guard clock.animates else {
            self = Motion(goal)
            return
        }
        let now = clock.now
        let current = state(at: now)
        offset = target + current.offset - goal
        velocity = current.velocity
        target = goal
        start = now
    }

    /// Moves the whole motion, as when its coordinates change.
    package mutating func shift(by delta: Vector) { target += delta }

    /// The closed form of a damped oscillation.
    private func state(at time: TimeInterval) -> (offset: Vector, velocity: Vector) {
        guard isMoving(at: time) else { return (.zero, .zero) }
        let elapsed = max(time - start, 0)
        let decay = Self.damping * Self.frequency
        let swing = Self.frequency * (1 - Self.damping * Self.damping).squareRoot()
        let push = (velocity + decay * offset) / swing
        let envelope = exp(-decay * elapsed)
        let cosine = cos(swing * elapsed)
        let sine = sin(swing * elapsed)
        let distance: Vector = envelope * (offset * cosine + push * sine)
        let turning: Vector = push * cosine - offset * sine
        return (distance, envelope * swing * turning - decay * distance)
    }
}

extension Motion.Vector {
    init(_ rect: CGRect) { self.init(rect.minX, rect.minY, rect.width, rect.height) }

    init(_ transform: Transform) { self.init(transform.a, transform.b, transform.c, transform.d) }

    init(_ color: Color) { self.init(color.red, color.green, color.blue, color.alpha) }

    var rect: CGRect { CGRect(x: x, y: y, width: Swift.max(z, 0), height: Swift.max(w, 0)) }

    var color: Color {
        let parts = clamped(lowerBound: .zero, upperBound: .one)
        return Color(red: parts.x, green: parts.y, blue: parts.z, alpha: parts.w)
    }
}
