from django.forms.renderers import TemplatesSetting


class Renderer(TemplatesSetting):
    """Gives every form, django-allauth's too, the site's look."""

    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"
