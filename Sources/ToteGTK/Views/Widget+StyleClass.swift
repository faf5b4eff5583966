internal import ToteGTKSupport

extension UnsafeMutablePointer<GtkWidget> {
    func setStyleClass(_ name: String, to isOn: Bool) {
        if isOn {
            gtk_widget_add_css_class(self, name)
        } else {
            gtk_widget_remove_css_class(self, name)
        }
    }
}
