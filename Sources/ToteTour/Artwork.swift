import Tote

enum Artwork {
    /// As PNG where there is a host to draw it, since more apps take that.
    static var landscape: Image {
        let drawing = """
            <svg xmlns="http://www.w3.org/2000/svg" width="800" height="608" viewBox="0 0 400 304">
            <linearGradient id="sky" x2="0" y2="1"><stop stop-color="#613583"/><stop offset=".5" stop-color="#f66151"/>
            <stop offset=".8" stop-color="#f8e45c"/></linearGradient>
            <rect width="400" height="304" fill="url(#sky)"/><circle cx="270" cy="175" r="42" fill="#fff6d5"/>
            <path d="M0 215 70 130l55 62 45-38 80 74 60-30 90 44v62H0z" fill="#813d9c"/>
            <path d="M0 250q90-60 190-12t210-8v74H0z" fill="#4a2668"/><path d="M0 280q120-36 220-4t180-10v38H0z" fill="#241f31"/>
            </svg>
            """
        let image = Image(data: Data(drawing.utf8), contentType: .svg)
        return (try? image.converted(to: .png)) ?? image
    }
}
