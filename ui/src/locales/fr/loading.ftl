## A screen that fails to load

screen-failed = Cet écran ne s’est pas ouvert
screen-failed-detail = Vos parties sont intactes. Si vous jouez dans un navigateur, vérifiez votre connexion.
screen-still-offline = Toujours pas de connexion. Vos parties sont intactes.
