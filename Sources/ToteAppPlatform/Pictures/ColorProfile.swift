internal import CToteColor
import Foundation
internal import ToteGTKSupport

extension Bitmap {
    /// Brings the pixels from the picture's own ICC profile to sRGB, which GTK takes them to be in. A profile that is
    /// damaged, or is for inks that the loader has mixed already, is passed over.
    func convertToSRGB() {
        guard let profile, let source = Self.open(profile) else { return }
        defer { cmsCloseProfile(source) }
        guard let sourceFormat = format(of: cmsGetColorSpace(source)) else { return }
        let screen = cmsCreate_sRGBProfile()
        defer { cmsCloseProfile(screen) }

        let screenFormat = tote_byte_format(PT_RGB, 3, Int32(channelCount))
        let intent = cmsUInt32Number(INTENT_PERCEPTUAL)
        guard let transform = cmsCreateTransform(source, sourceFormat, screen, screenFormat, intent, 0) else { return }
        defer { cmsDeleteTransform(transform) }
        let width = cmsUInt32Number(size.width)
        forEachRow { row in cmsDoTransform(transform, row, row, width) }
    }

    private static func open(_ profile: Data) -> cmsHPROFILE? {
        profile.withUnsafeBytes { cmsOpenProfileFromMem($0.baseAddress, cmsUInt32Number($0.count)) }
    }

    /// A loader gives gray as three equal channels, of which the first is read.
    private func format(of space: cmsColorSpaceSignature) -> cmsUInt32Number? {
        switch space {
        case cmsSigRgbData: tote_byte_format(PT_RGB, 3, Int32(channelCount))
        case cmsSigGrayData: tote_byte_format(PT_GRAY, 1, Int32(channelCount))
        default: nil
        }
    }
}
