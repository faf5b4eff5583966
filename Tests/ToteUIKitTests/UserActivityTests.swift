import Testing
import ToteTesting
import ToteUIKit

@Suite struct UserActivityTests {
    @Test @MainActor func anActivityCrossesWithItsValuesAndIsALinkToOtherApps() async throws {
        let page = try #require(URL(string: "https://a.example/7"))
        let activity = NSUserActivity(activityType: "com.example.open")
        activity.title = "Seven"
        activity.webpageURL = page
        activity.userInfo = ["id": 1, "zoom": 1.0, "isNew": true, "tags": ["a", NSNull()]]
        activity.addUserInfoEntries(from: ["page": page, "seen": Date(timeIntervalSince1970: 9), "size": CGFloat(2.5)])
        let item = try await ForeignDrag.cross([NSItemProvider(object: activity)])[0]
        let arrived = try await item.loadObject(ofClass: NSUserActivity.self)
        let info = try #require(arrived.userInfo)
        #expect(arrived.activityType == "com.example.open" && arrived.title == "Seven" && arrived.webpageURL == page)
        #expect(["id", "zoom", "isNew", "size"].map { "\(info[$0] ?? "")" } == ["1", "1.0", "true", "2.5"])
        #expect(info["page"] as? URL == page && info["seen"] as? Date == Date(timeIntervalSince1970: 9))
        #expect((info["tags"] as? [Any])?.last is NSNull)
        #expect(try await item.loadObject(ofClass: URL.self) == page)
    }

    @Test func aValueThatCannotTravelIsNamed() async {
        let activity = NSUserActivity(activityType: "a")
        activity.userInfo = ["range": 1...2]
        let error = await #expect(throws: ItemProviderError.self) {
            try await NSItemProvider(object: activity).loadObject(ofClass: NSUserActivity.self)
        }
        #expect(error?.description.contains("ClosedRange") == true)
    }
}
