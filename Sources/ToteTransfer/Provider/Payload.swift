import Foundation
package import ToteBase

/// Content as its source handed it over, and its conversion to the other forms.
package enum Payload: Sendable {
    case data(Data)
    /// A file that the source may delete as soon as it has been handed over.
    case lentFile(FilePath)
    /// The source's own file, which stays where it is.
    case fileInPlace(FilePath)
    /// A file of ours, which the receiver may have without a copy.
    case scratchFile(ScratchFile)

    /// The most that is ever loaded into memory. Larger content must be loaded as a file.
    package static let memoryLimit = 1 << 30

    var form: Representation.Form {
        switch self {
        case .data: .data
        case .lentFile, .scratchFile: .file
        case .fileInPlace: .inPlaceFile
        }
    }

    package func data(services: TransferServices = .current) throws -> Data {
        switch self {
        case .data(let data):
            return data
        case .scratchFile(let file):
            return try withExtendedLifetime(file) { try Payload.lentFile(file.path).data(services: services) }
        case .lentFile(let path), .fileInPlace(let path):
            if path.kind == .folder { return try services.zip(path) }
            return try path.readWhole(limit: Self.memoryLimit)
        }
    }

    /// A file of our own that holds the content.
    package func copy(named suggestion: String?, type: ContentType, by manner: CopyManner = .copying) throws
        -> ScratchFile
    {
        switch self {
        case .data(let data):
            let copy = try ScratchFile(named: FileName.make(from: suggestion, type: type))
            try data.write(to: copy.path.url)
            return copy
        case .scratchFile(let file):
            try file.rename(to: FileName.make(from: suggestion, type: type))
            return file
        case .lentFile(let path), .fileInPlace(let path):
            let keepsName = suggestion == nil || suggestion == path.name
            let name = keepsName ? FileName.safe(path.name) : FileName.make(from: suggestion, type: type)
            let copy = try ScratchFile(named: name)
            try path.copy(to: copy.path, by: manner)
            return copy
        }
    }
}
